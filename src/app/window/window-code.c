/* A session's questions on saving the learner's code. */
#include "app/window/window-private.h"

static void
on_name_chosen (GFile *file, gpointer session)
{
  if (file != NULL)
    gw_session_save_code_as (session, file);
  else
    gw_session_cancel (session);
}

static void
on_answered (const char *id, gpointer data)
{
  g_autoptr (GwSession) session = data;

  if (g_str_equal (id, "save"))
    gw_session_save_code (session);
  else if (g_str_equal (id, "save-as"))
    gw_session_ask_code_name (session);
  else if (g_str_equal (id, "overwrite"))
    gw_session_save_code_as (session, session->code->file);
  else if (g_str_equal (id, "discard"))
    gw_session_discard_code (session);
  else
    gw_session_cancel (session);
}

void
gw_window_ask_about_code (GwWindow *self, GwSessionPrompt question, GwSession *session)
{
  GwMyCode *code = session->code;
  g_autofree char *name = gw_my_code_dup_name (code), *body = NULL;

  if (question == GW_ASK_CODE_NAME) {
    gw_choose_source_to_save (GTK_WINDOW (self), code->file != NULL ? code->file : session->origin,
                              name, on_name_chosen, session);
    return;
  }
  gw_panel_show_page (gw_window_get_page (self)->panel, "check");
  if (question == GW_ASK_OVERWRITE_CODE) {
    body = g_strdup_printf (
      _ ("Another program may have changed “%s”. Overwriting it loses those changes."), name);
    gw_ask (GTK_WINDOW (self), _ ("Overwrite the File?"), body, gw_buttons_on_overwriting,
            on_answered, g_object_ref (session));
  } else {
    body =
      code->file != NULL
        ? g_strdup_printf (_ ("“%s” has changes that will be lost unless you save them."), name)
        : g_strdup (_ ("Your code is in no file, and will be lost unless you save it."));
    gw_ask (GTK_WINDOW (self), _ ("Save Your Code?"), body, gw_buttons_on_closing, on_answered,
            g_object_ref (session));
  }
}
