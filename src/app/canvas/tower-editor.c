#include "app/canvas/tower-editor.h"

#include "controller/tools/commands.h"

#define TOWER_REACH 20

/* An entry lays out all that it holds, on one line. Of a longer text it gets the beginning, and a
 * "…" that stands for the rest. */
#define MAX_CHARACTERS 500
#define ELLIPSIS "…"

struct _GwTowerEditor {
  GtkPopover parent_instance;

  GtkEditable *name, *label, *weight;
  GtkLabel *message;
  GwTool *tool;
};

G_DEFINE_FINAL_TYPE (GwTowerEditor, gw_tower_editor, GTK_TYPE_POPOVER)

static void
fill_entry (GtkEditable *entry, const char *text)
{
  gboolean is_long = g_utf8_strlen (text, -1) > MAX_CHARACTERS;
  const char *rest = is_long ? g_utf8_offset_to_pointer (text, MAX_CHARACTERS) : NULL;
  g_autofree char *shown =
    is_long ? g_strdup_printf ("%.*s" ELLIPSIS, (int) (rest - text), text) : g_strdup (text);

  gtk_editable_set_text (entry, shown);
  g_object_set_data_full (G_OBJECT (entry), "rest", g_strdup (rest), g_free);
}

static char *
read_entry (GtkEditable *entry)
{
  const char *text = gtk_editable_get_text (entry),
             *rest = g_object_get_data (G_OBJECT (entry), "rest"),
             *mark = rest != NULL ? g_strrstr (text, ELLIPSIS) : NULL;

  return mark != NULL
           ? g_strdup_printf ("%.*s%s%s", (int) (mark - text), text, rest, mark + strlen (ELLIPSIS))
           : g_strdup (text);
}

void
gw_tower_editor_open (GwTowerEditor *self, GwSession *session, GwCanvas *canvas)
{
  GwTool *tool = session->tool;
  const GwNetwork *network = gw_editor_get_document (tool->editor)->network;
  guint32 tower = gw_selection_find_only_tower (&tool->selection);

  if (tower == GW_NONE)
    return;
  gw_session_reveal (session, (GwThing){ GW_THING_TOWER, tower });
  self->tool = tool;
  fill_entry (self->name, gw_network_get_name (network, tower));
  fill_entry (self->label, gw_network_get_label (network, tower));
  gtk_editable_set_text (self->weight,
                         network->weights != NULL ? gw_real (network->weights[tower]).text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->weight),
                          network->weights != NULL ||
                            !gw_document_has_plain_nodes (gw_editor_get_shown (tool->editor)));
  gw_label_show (self->message, NULL);
  gw_canvas_pop_up (canvas, GTK_POPOVER (self),
                    gw_camera_to_view (tool->camera, network->positions[tower]), TOWER_REACH);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
}

static void
on_apply (GwTowerEditor *self)
{
  g_autofree char *name = g_strstrip (read_entry (self->name)), *label = read_entry (self->label);
  g_autofree char *weight = g_strstrip (g_strdup (gtk_editable_get_text (self->weight)));
  g_autoptr (GError) error = NULL;

  if (gw_tool_describe_selection (self->tool, name, label, weight, &error))
    gtk_popover_popdown (GTK_POPOVER (self));
  else
    gw_label_show (self->message, error->message);
}

static void
gw_tower_editor_class_init (GwTowerEditorClass *klass)
{
  gw_set_template (klass, "tower-editor.ui", GW_CHILD (GwTowerEditor, name),
                   GW_CHILD (GwTowerEditor, label), GW_CHILD (GwTowerEditor, weight),
                   GW_CHILD (GwTowerEditor, message), GW_CALLBACK (on_apply), NULL);
}

static void
gw_tower_editor_init (GwTowerEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
