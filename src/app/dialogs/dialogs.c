#include "app/dialogs/dialogs.h"

#include "base/files.h"

typedef struct {
  GwFileChosen chosen;
  gpointer owner;
  GtkWindow *parent;
  char *extensions; /* all that a saved file may have; NULL when opening */
  GFile *file;      /* while asking whether to replace it */
} Choice;

static void
choice_free (Choice *choice)
{
  g_object_unref (choice->owner);
  g_clear_object (&choice->file);
  g_free (choice->extensions);
  g_free (choice);
}

static void
on_replace_answered (const char *answer, gpointer data)
{
  Choice *choice = data;

  choice->chosen (g_str_equal (answer, "replace") ? choice->file : NULL, choice->owner);
  choice_free (choice);
}

/* The chooser asked about the name as typed, not about the one with an extension added. */
static void
on_existence_known (GObject *file, GAsyncResult *result, gpointer data)
{
  Choice *choice = data;
  g_autoptr (GFileInfo) info = g_file_query_info_finish (G_FILE (file), result, NULL);

  if (info == NULL) {
    choice->chosen (choice->file, choice->owner);
    choice_free (choice);
    return;
  }

  g_autofree char *name = gw_file_dup_name (choice->file);
  g_autofree char *body = g_strdup_printf (_ ("A file named “%s” already exists."), name);
  static const GwButton buttons[] = { { "replace", N_ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                                      { NULL } };

  gw_ask (choice->parent, _ ("Replace the File?"), body, buttons, on_replace_answered, choice);
}

static void
add_extension (Choice *choice, GFile *file, GtkFileFilter *filter)
{
  const char *extensions =
    filter != NULL ? g_object_get_data (G_OBJECT (filter), "extensions") : NULL;
  g_autofree char *uri = g_file_get_uri (file);

  if (extensions == NULL)
    extensions = choice->extensions;

  g_autofree char *whole =
    g_strdup_printf ("%s.%.*s", uri, (int) strcspn (extensions, "|"), extensions);
  choice->file = g_file_new_for_uri (whole);
  g_file_query_info_async (choice->file, G_FILE_ATTRIBUTE_STANDARD_TYPE, 0, G_PRIORITY_DEFAULT,
                           NULL, on_existence_known, choice);
}

static void
on_chooser_answered (GtkNativeDialog *dialog, int response, Choice *choice)
{
  g_autoptr (GtkNativeDialog) owned = dialog;
  g_autoptr (GListModel) files =
    response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (GTK_FILE_CHOOSER (owned)) : NULL;
  guint n = files != NULL ? g_list_model_get_n_items (files) : 0;

  for (guint i = 0; i < n; i++) {
    g_autoptr (GFile) file = g_list_model_get_item (files, i);
    g_autofree char *name = gw_file_dup_name (file);

    if (choice->extensions != NULL && !gw_name_has_extension (name, choice->extensions)) {
      add_extension (choice, file, gtk_file_chooser_get_filter (GTK_FILE_CHOOSER (dialog)));
      return;
    }
    choice->chosen (file, choice->owner);
  }
  if (n == 0)
    choice->chosen (NULL, choice->owner);
  choice_free (choice);
}

static void
show_chooser (GtkFileChooserNative *chooser, GFile *near, Choice choice)
{
  g_autoptr (GFile) folder = near != NULL ? g_file_get_parent (near) : NULL;

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  g_object_ref (choice.owner);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_answered),
                    g_memdup2 (&choice, sizeof choice));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

/* There is no filter: the content tells the format, whatever the name. */
void
gw_choose_files_to_open (GtkWindow *parent, GFile *near, GwFileChosen chosen, gpointer owner)
{
  GtkFileChooserNative *chooser =
    gtk_file_chooser_native_new (_ ("Open"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  show_chooser (chooser, near, (Choice){ chosen, owner, parent });
}

void
gw_choose_source_to_open (GtkWindow *parent, GFile *near, GwFileChosen chosen, gpointer owner)
{
  show_chooser (
    gtk_file_chooser_native_new (_ ("Open"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL),
    near, (Choice){ chosen, owner, parent });
}

void
gw_choose_source_to_save (GtkWindow *parent, GFile *near, const char *name, GwFileChosen chosen,
                          gpointer owner)
{
  GtkFileChooserNative *chooser =
    gtk_file_chooser_native_new (_ ("Save As"), parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  show_chooser (chooser, near, (Choice){ chosen, owner, parent });
}

static void
add_filter (GtkFileChooser *chooser, const char *title, const char *extensions)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_auto (GStrv) suffixes = g_strsplit (extensions, "|", -1);
  g_autofree char *name = g_strdup_printf ("%s (.%s)", title, suffixes[0]);

  gtk_file_filter_set_name (filter, name);
  for (guint i = 0; suffixes[i] != NULL; i++) {
    g_autofree char *pattern = g_strconcat ("*.", suffixes[i], NULL);

    /* A suffix ignores case, but GTK 4.8 hands it to Windows as a whole name. */
    gtk_file_filter_add_suffix (filter, suffixes[i]);
    gtk_file_filter_add_pattern (filter, pattern);
  }
  g_object_set_data_full (G_OBJECT (filter), "extensions", g_strdup (extensions), g_free);
  gtk_file_chooser_add_filter (chooser, filter);
}

void
gw_choose_exercise_files (GtkWindow *parent, GFile *near, GwFileChosen chosen, gpointer owner)
{
  GtkFileChooserNative *chooser =
    gtk_file_chooser_native_new (_ ("Open"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  add_filter (GTK_FILE_CHOOSER (chooser), _ ("Exercises"), "exercise");
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  show_chooser (chooser, near, (Choice){ chosen, owner, parent });
}

void
gw_choose_file_to_save (GtkWindow *parent, GwSession *session, const char *title,
                        const char *extension, const char *const *kinds, GwFileChosen chosen,
                        gpointer owner)
{
  GtkFileChooserNative *chooser =
    gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  g_autofree char *stem = gw_name_dup_stem (gw_session_get_title (session));
  g_autofree char *name = g_strconcat (stem, ".", extension, NULL);
  GString *extensions = g_string_new (NULL);

  for (; kinds[0] != NULL; kinds += 2) {
    add_filter (GTK_FILE_CHOOSER (chooser), kinds[0], kinds[1]);
    g_string_append_printf (extensions, "%s|", kinds[1]);
  }
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  show_chooser (chooser, session->origin,
                (Choice){ chosen, owner, parent, g_string_free (extensions, FALSE) });
}

typedef struct {
  GwAnswered answered;
  gpointer data;
} Asking;

static void
on_answered (AdwMessageDialog *dialog, const char *answer, Asking *asking)
{
  /* Closing after an answer would give a second one. */
  g_signal_handlers_disconnect_by_data (dialog, asking);
  asking->answered (answer, asking->data);
  g_free (asking);
}

AdwMessageDialog *
gw_ask (GtkWindow *parent, const char *heading, const char *body, const GwButton *buttons,
        GwAnswered answered, gpointer data)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (dialog, "cancel", _ ("_Cancel"));
  adw_message_dialog_set_close_response (dialog, "cancel");
  for (; buttons->id != NULL; buttons++) {
    adw_message_dialog_add_response (dialog, buttons->id, _ (buttons->label));
    adw_message_dialog_set_response_appearance (dialog, buttons->id, buttons->appearance);
    if (buttons->appearance == ADW_RESPONSE_SUGGESTED)
      adw_message_dialog_set_default_response (dialog, buttons->id);
  }
  g_signal_connect (dialog, "response", G_CALLBACK (on_answered), GW_NEW (Asking, answered, data));
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}
