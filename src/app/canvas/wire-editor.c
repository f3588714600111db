#include "app/canvas/wire-editor.h"

#include "controller/tools/commands.h"
#include "render/hit.h"

#define WIRE_REACH 12

struct _GwWireEditor {
  GtkPopover parent_instance;
  GtkEditable *length;
  GtkLabel *message;
  GwTool *tool;
};

G_DEFINE_FINAL_TYPE (GwWireEditor, gw_wire_editor, GTK_TYPE_POPOVER)

void
gw_wire_editor_open (GwWireEditor *self, GwSession *session, GwCanvas *canvas)
{
  GwTool *tool = session->tool;
  const GwDocument *document = gw_editor_get_document (tool->editor);
  GwThing wire = { GW_THING_WIRE, 0 };

  if (!gw_selection_has_wires (&tool->selection))
    return;
  while (!gw_selection_contains (&tool->selection, wire))
    wire.index++;
  gw_session_reveal (session, wire);
  self->tool = tool;
  gtk_editable_set_text (self->length,
                         gw_real (gw_network_get_length (document->network, wire.index)).text);
  gw_label_show (self->message, NULL);
  gw_canvas_pop_up (
    canvas, GTK_POPOVER (self),
    gw_camera_to_view (tool->camera, gw_thing_locate (document, wire, tool->camera->scale)),
    WIRE_REACH);
  gtk_widget_grab_focus (GTK_WIDGET (self->length));
}

static void
on_apply (GwWireEditor *self)
{
  g_autofree char *length = g_strstrip (g_strdup (gtk_editable_get_text (self->length)));
  g_autoptr (GError) error = NULL;

  if (gw_tool_set_length (self->tool, length, &error))
    gtk_popover_popdown (GTK_POPOVER (self));
  else
    gw_label_show (self->message, error->message);
}

static void
gw_wire_editor_class_init (GwWireEditorClass *klass)
{
  gw_set_template (klass, "wire-editor.ui", GW_CHILD (GwWireEditor, length),
                   GW_CHILD (GwWireEditor, message), GW_CALLBACK (on_apply), NULL);
}

static void
gw_wire_editor_init (GwWireEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
