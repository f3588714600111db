#include "app/window/page.h"

#include "app/canvas/tower-editor.h"
#include "app/panel/panel.h"
#include "controller/tools/commands.h"

struct _GwPage {
  AdwBin parent_instance;

  GwCanvas *canvas;
  GwPanel *panel;
  GwReplayBar *replay_bar;
  GtkWidget *empty_hint, *tools, *zoom_bar;
  GtkLabel *zoom, *hover;

  GtkWidget *disk_notice, *arrange_button, *stroke_button, *rules_button;
  GtkPopover *menu;
  GwTowerEditor *tower_editor;

  GwEditor *editor;
  GwAutosave *autosave;
  GwFileWatch *watch;
};

G_DEFINE_FINAL_TYPE (GwPage, gw_page, ADW_TYPE_BIN)

GwEditor *
gw_page_get_editor (GwPage *self)
{
  return self->editor;
}

GwCanvas *
gw_page_get_canvas (GwPage *self)
{
  return self->canvas;
}

GwReplayBar *
gw_page_get_replay_bar (GwPage *self)
{
  return self->replay_bar;
}

GwAutosave *
gw_page_get_autosave (GwPage *self)
{
  return self->autosave;
}

GwFileWatch *
gw_page_get_watch (GwPage *self)
{
  return self->watch;
}

gboolean
gw_page_is_untouched (GwPage *self)
{
  return gw_editor_is_untouched (self->editor) && !gw_panel_has_shown_check (self->panel);
}

void
gw_page_edit_tower (GwPage *self)
{
  gw_tower_editor_open (self->tower_editor, self->canvas);
}

void
gw_page_show_menu (GwPage *self)
{
  GwTool *tool = gw_canvas_get_tool (self->canvas);
  if (tool->has_cursor)
    gw_canvas_reveal_point (self->canvas, tool->cursor);
  gw_tool_select_hover (tool);
  tool->menu_cell = tool->hover.kind == GW_THING_CELL ? tool->hover.index : GW_NONE;
  gw_canvas_look (self->canvas);
  gw_canvas_pop_up (self->canvas, self->menu, gw_canvas_get_pointer (self->canvas), 0);
}

static void
on_keep_mine (GwPage *self)
{
  gw_file_watch_accept (self->watch);
}

static void
on_popover_closed (GwPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

void
gw_page_show_panel_page (GwPage *self, const char *name)
{
  gw_panel_show_page (self->panel, name);
}

void
gw_page_set_presenting (GwPage *self, gboolean presenting)
{
  gtk_widget_set_visible (GTK_WIDGET (self->panel), !presenting);
  gtk_widget_set_visible (self->tools, !presenting);
  gtk_widget_set_visible (self->zoom_bar, !presenting);
  gw_replay_bar_set_presenting (self->replay_bar, presenting);
  gw_canvas_set_presenting (self->canvas, presenting);
}

static void
on_looked (GwPage *self)
{
  const GwTool *tool = gw_canvas_get_tool (self->canvas);
  const GwDocument *document = gw_editor_get_document (self->editor);
  const GwNetwork *network = document->network;
  GwRules offered = gw_puzzle_find (document->puzzle, NULL)->rules;
  g_autofree char *hover = gw_tool_describe_hover (tool);
  double percent = 100 * tool->camera.scale;
  const char *strokes[] = { _ ("Brush"), _ ("Line"), _ ("Rectangle"), _ ("Fill") };
  GwPhrase stroke = tool->brush > 1 && tool->stroke != GW_STROKE_FILL
                      ? gw_phrase ("%s %u × %u", strokes[tool->stroke], tool->brush, tool->brush)
                      : gw_phrase ("%s", strokes[tool->stroke]);

  gtk_label_set_text (self->zoom,
                      gw_phrase ("%.*f %%", percent < 1 ? 2 : percent < 10, percent).text);
  gw_label_show (self->hover, hover);
  gtk_widget_set_visible (self->arrange_button, network != NULL);
  gtk_widget_set_visible (self->stroke_button, network == NULL);
  gtk_widget_set_visible (self->rules_button, offered != 0);
  gw_widget_set_class (self->rules_button, "accent", (offered & document->rules) != 0);
  if (g_strcmp0 (gtk_menu_button_get_label (GTK_MENU_BUTTON (self->stroke_button)), stroke.text) !=
      0)
    gtk_menu_button_set_label (GTK_MENU_BUTTON (self->stroke_button), stroke.text);
  gtk_widget_set_visible (self->empty_hint, network != NULL && network->graph.n_towers == 0);
}

GwPage *
gw_page_new (GwEditor *editor, GFile *stored)
{
  GwPage *self = g_object_new (GW_TYPE_PAGE, NULL);

  self->editor = g_object_ref (editor);
  self->autosave = gw_autosave_new (editor, stored);
  self->watch = gw_file_watch_new (editor);
  g_object_bind_property (self->watch, "changed", self->disk_notice, "visible",
                          G_BINDING_SYNC_CREATE);
  gw_connect (self->canvas, "looked", on_looked, self);
  gw_canvas_set_editor (self->canvas, editor);
  gw_panel_set_canvas (self->panel, self->canvas);
  gw_replay_bar_set_replay (self->replay_bar, gw_canvas_get_tool (self->canvas)->replay);
  return self;
}

static void
gw_page_dispose (GObject *object)
{
  GwPage *self = GW_PAGE (object);

  if (self->editor != NULL)
    gw_editor_close (self->editor);
  G_OBJECT_CLASS (gw_page_parent_class)->dispose (object);
  g_clear_object (&self->autosave);
  g_clear_object (&self->watch);
  g_clear_object (&self->editor);
}

static void
gw_page_class_init (GwPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_page_dispose;
  g_type_ensure (GW_TYPE_CANVAS);
  g_type_ensure (GW_TYPE_PANEL);
  g_type_ensure (GW_TYPE_TOWER_EDITOR);
  g_type_ensure (GW_TYPE_REPLAY_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, GW_RESOURCES "/page.ui");
  gtk_widget_class_bind_template_child (widget_class, GwPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, GwPage, panel);
  gtk_widget_class_bind_template_child (widget_class, GwPage, replay_bar);
  gtk_widget_class_bind_template_child (widget_class, GwPage, tools);
  gtk_widget_class_bind_template_child (widget_class, GwPage, zoom_bar);
  gtk_widget_class_bind_template_child (widget_class, GwPage, empty_hint);
  gtk_widget_class_bind_template_child (widget_class, GwPage, zoom);
  gtk_widget_class_bind_template_child (widget_class, GwPage, hover);
  gtk_widget_class_bind_template_child (widget_class, GwPage, disk_notice);
  gtk_widget_class_bind_template_child (widget_class, GwPage, arrange_button);
  gtk_widget_class_bind_template_child (widget_class, GwPage, stroke_button);
  gtk_widget_class_bind_template_child (widget_class, GwPage, rules_button);
  gtk_widget_class_bind_template_child (widget_class, GwPage, menu);
  gtk_widget_class_bind_template_child (widget_class, GwPage, tower_editor);
  gtk_widget_class_bind_template_callback (widget_class, on_keep_mine);
  gtk_widget_class_bind_template_callback (widget_class, on_popover_closed);
}

static void
gw_page_init (GwPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
