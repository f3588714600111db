#include "app/window/page.h"

#include "app/canvas/readout.h"
#include "app/panel/split.h"
#include "app/settings.h"
#include "puzzles/asking.h"

G_DEFINE_FINAL_TYPE (GwPage, gw_page, ADW_TYPE_BIN)

void
gw_page_set_presenting (GwPage *self, gboolean presenting)
{
  /* With the panel, the template hides the floating bars and keeps the pointer off the canvas. */
  gtk_widget_set_visible (GTK_WIDGET (self->panel), !presenting);
  gw_replay_bar_set_presenting (self->replay_bar, presenting);
  gtk_widget_hide (GTK_WIDGET (self->find_bar));
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gw_session_set_presenting (self->session, presenting);
}

/* Arrows and lengths are turned off in the Rules menu too. */
static gboolean
has_rules (const GwDocument *document)
{
  const GwNetwork *network = document->network;

  return network == NULL || gw_document_has_options (document) || network->is_directed ||
         network->lengths != NULL || (gw_document_get_uses (document) & GW_USES_ARROWS);
}

/* These speak of towers or of nodes. */
static void
choose_words (GwPage *self, const GwDocument *document)
{
  gw_menu_reword (self->place_menu, document);
  if (document->network == NULL || document->network->graph.n_towers > 0)
    return;
  g_object_set (
    self->empty_hint, "icon-name",
    gw_document_has_plain_nodes (document) ? "list-add-symbolic" : GW_APP_ID "-symbolic", "title",
    gw_reword (document, _ ("Click to Add a Tower")), "description",
    gw_reword (document, _ ("Drag from a tower to draw a wire, or paste a puzzle with Ctrl+V.")),
    NULL);
}

static void
refresh (GwPage *self)
{
  const GwTool *tool = self->session->tool;
  const GwDocument *document = gw_editor_get_document (tool->editor);
  const GwNetwork *network = document->network;
  double percent = 100 * tool->camera->scale;
  const char *strokes[] = { _ ("Brush"), _ ("Line"), _ ("Rectangle"), _ ("Fill") };
  g_autofree char *stroke =
    tool->brush > 1 && tool->stroke != GW_STROKE_FILL
      ? g_strdup_printf ("%s %u × %u", strokes[tool->stroke], tool->brush, tool->brush)
      : g_strdup (strokes[tool->stroke]);
  int n_decimals = (percent < 10) + (percent < 1);

  gw_label_printf (self->zoom, "%.*f %%", n_decimals, percent);
  gtk_widget_set_visible (self->disk_notice,
                          gw_file_watch_get_state (self->session->watch) != GW_FILE_SAME);
  gw_readout_show (self->hover, self->tools, self->canvas, self->session);
  choose_words (self, gw_editor_get_shown (tool->editor));
  gtk_widget_set_margin_top (GTK_WIDGET (self->paint_bar),
                             gw_session_get_bar_pitch (self->session));
  gtk_widget_set_visible (self->arrange_button, network != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->rules_button), has_rules (document));
  gw_widget_set_class (self->rules_button, "accent", gw_document_follows_rules (document));
  if (g_strcmp0 (gtk_menu_button_get_label (self->stroke_button), stroke) != 0)
    gtk_menu_button_set_label (self->stroke_button, stroke);
  gtk_widget_set_sensitive (GTK_WIDGET (self->stroke_button), !tool->replay->is_run);
  gtk_widget_set_tooltip_text (
    self->tools, tool->replay->is_run ? _ ("Go back to the drawing to edit it (Esc)") : NULL);
  /* Until a picture has its ends, there is no search to tell of. */
  gtk_widget_set_opacity (GTK_WIDGET (self->replay_bar), tool->n_awaited_ends == 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->replay_bar), tool->n_awaited_ends == 0);
  gtk_widget_set_visible (self->empty_hint, network != NULL && network->graph.n_towers == 0);
}

GwPage *
gw_page_new (GwSession *session, GMenuModel *rules)
{
  GwPage *self = g_object_new (GW_TYPE_PAGE, NULL);

  self->session = g_object_ref (session);
  gtk_menu_button_set_menu_model (self->rules_button, rules);
  gw_canvas_set_session (self->canvas, session);
  gw_paint_bar_set_session (self->paint_bar, session);
  gw_panel_set_session (self->panel, session);
  gw_replay_bar_set_replay (self->replay_bar, session->replay);
  gw_connect (self->keep_button, "clicked", gw_session_keep_version, session);
  gw_connect (gw_get_settings (), "changed::panel-width", gw_session_expect_new_width, session);
  gw_connect (session, "view-changed", refresh, self);
  gw_connect (session->replay, "changed", refresh, self);
  refresh (self);
  return self;
}

/* The session outlives the children, which borrow it. */
static void
gw_page_dispose (GObject *object)
{
  G_OBJECT_CLASS (gw_page_parent_class)->dispose (object);
  g_clear_object (&GW_PAGE (object)->session);
}

static void
gw_page_class_init (GwPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = gw_page_dispose;
  g_type_ensure (GW_TYPE_CANVAS);
  g_type_ensure (GW_TYPE_FIND_BAR);
  g_type_ensure (GW_TYPE_PANEL);
  g_type_ensure (GW_TYPE_SPLIT);
  g_type_ensure (GW_TYPE_TOWER_EDITOR);
  g_type_ensure (GW_TYPE_WIRE_EDITOR);
  g_type_ensure (GW_TYPE_PAINT_BAR);
  g_type_ensure (GW_TYPE_REPLAY_BAR);
  gw_set_template (
    klass, "page.ui", GW_CHILD (GwPage, canvas), GW_CHILD (GwPage, panel),
    GW_CHILD (GwPage, replay_bar), GW_CHILD (GwPage, empty_hint), GW_CHILD (GwPage, zoom),
    GW_CHILD (GwPage, hover), GW_CHILD (GwPage, disk_notice), GW_CHILD (GwPage, arrange_button),
    GW_CHILD (GwPage, stroke_button), GW_CHILD (GwPage, rules_button), GW_CHILD (GwPage, menu),
    GW_CHILD (GwPage, tower_editor), GW_CHILD (GwPage, wire_editor), GW_CHILD (GwPage, paint_bar),
    GW_CHILD (GwPage, keep_button), GW_CHILD (GwPage, tools), GW_CHILD (GwPage, find_bar),
    GW_CHILD (GwPage, place_menu), GW_CALLBACK (gtk_widget_grab_focus), NULL);
}

static void
gw_page_init (GwPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
