#include "app/widgets/code-view.h"

#include "app/widgets/code-gutter.h"
#include "app/widgets/code-indenter.h"
#include "app/widgets/text-scroller.h"

/* After GTK has laid the lines out, so that their places are known. */
#define SCROLL_PRIORITY (GTK_TEXT_VIEW_PRIORITY_VALIDATE + 1)

struct _GwCodeView {
  AdwBin parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GwCodeGutter *gutter;

  GwCodeMode mode;
  char *lit_words, *fault_words;   /* for a screen reader */
  guint first_wanted, last_wanted; /* the lines to keep in view */
  guint also_wanted;               /* and this one, if there is room */
  guint scrolling, colouring;
  GtkSourceLanguage *language;
};

G_DEFINE_FINAL_TYPE (GwCodeView, gw_code_view, ADW_TYPE_BIN)

GtkTextView *
gw_code_view_get_view (GwCodeView *self)
{
  return self->view;
}

GtkTextBuffer *
gw_code_view_get_buffer (GwCodeView *self)
{
  return self->buffer;
}

void
gw_code_view_set_mode (GwCodeView *self, GwCodeMode mode)
{
  gboolean is_program = mode == GW_CODE_PROGRAM, is_editable = mode != GW_CODE_READ_ONLY;

  self->mode = mode;
  /* The caret stays in every mode: GTK 4.8 aborts if it is turned off while it blinks. */
  g_object_set (self->view, "editable", is_editable, "accepts-tab", is_program, "auto-indent",
                is_program, "indent-on-tab", is_program, "smart-backspace", is_program,
                "insert-spaces-instead-of-tabs", is_program, NULL);
  g_object_set (self->buffer, "enable-undo", is_program, "highlight-matching-brackets", is_program,
                NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "code.leave", is_program);
}

void
gw_code_view_set_name (GwCodeView *self, const char *name)
{
  gw_widget_set_name (GTK_WIDGET (self->view), name);
}

/* The first use of a language reads its rules, which is too much for the frame that builds a page.
 */
static void
begin_colouring (GwCodeView *self)
{
  self->colouring = 0;
  gtk_source_buffer_set_language (GTK_SOURCE_BUFFER (self->buffer), self->language);
}

void
gw_code_view_set_language (GwCodeView *self, const char *id)
{
  GtkSourceLanguage *language = NULL;

  /* But for Python, GtkSourceView's names are the extensions. */
  if (id != NULL)
    language = gtk_source_language_manager_get_language (gtk_source_language_manager_get_default (),
                                                         g_str_equal (id, "py") ? "python3" : id);
  if (language == self->language)
    return;
  self->language = language;
  gtk_source_buffer_set_language (GTK_SOURCE_BUFFER (self->buffer), NULL);
  if (self->colouring == 0)
    self->colouring = g_idle_add_once ((GSourceOnceFunc) begin_colouring, self);
}

/* Python refuses a mixture of tabs and spaces, so new lines follow the text that came in. */
static void
adopt_indentation (GwCodeView *self)
{
  if (self->mode != GW_CODE_PROGRAM)
    return;

  g_autofree char *text = gw_code_view_dup_text (self);
  g_object_set (self->view, "insert-spaces-instead-of-tabs", strstr (text, "\n\t") == NULL, NULL);
}

void
gw_code_view_set_text (GwCodeView *self, const char *text)
{
  GtkTextIter start;

  gw_code_view_light (self, NULL, 0);
  gw_code_view_set_fault (self, 0, NULL);
  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  adopt_indentation (self);
}

char *
gw_code_view_dup_text (GwCodeView *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

/* In the units of the adjustment. */
static void
find_line (GwCodeView *self, guint line, int *top, int *height)
{
  GtkTextIter at;

  gtk_text_buffer_get_iter_at_line (self->buffer, &at, (int) line - 1);
  gtk_text_view_get_line_yrange (self->view, &at, top, height);
  *top += gtk_text_view_get_top_margin (self->view);
}

/* Lines that are out of view come to the middle, where the next ones are likely to be in view too.
 * Of more than fit, the last are shown: they say what the step did. */
static gboolean
scroll_to_wanted (GwCodeView *self)
{
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  double page = gtk_adjustment_get_page_size (down), shown = gtk_adjustment_get_value (down);
  int top, bottom, height;

  self->scrolling = 0;
  if (self->first_wanted == 0 || page <= 0)
    return G_SOURCE_REMOVE;
  find_line (self, self->first_wanted, &top, &height);
  find_line (self, self->last_wanted, &bottom, &height);
  bottom += height;
  if (self->also_wanted != 0) {
    int other;

    find_line (self, self->also_wanted, &other, &height);
    if (MAX (bottom, other + height) - MIN (top, other) <= page) {
      top = MIN (top, other);
      bottom = MAX (bottom, other + height);
    }
  }
  if (bottom - top > page)
    gtk_adjustment_set_value (down, bottom - page);
  else if (top < shown || bottom > shown + page)
    gtk_adjustment_set_value (down, round ((top + bottom - page) / 2));
  return G_SOURCE_REMOVE;
}

static void
scroll_soon (GwCodeView *self)
{
  if (self->scrolling == 0 && self->first_wanted > 0)
    self->scrolling = g_idle_add_full (SCROLL_PRIORITY, (GSourceFunc) scroll_to_wanted, self, NULL);
}

static void
keep_in_view (GwCodeView *self, guint first, guint last)
{
  self->first_wanted = first;
  self->last_wanted = last;
  self->also_wanted = 0;
  scroll_soon (self);
}

/* Whoever types decides what is in view. */
static void
let_go (GwCodeView *self)
{
  keep_in_view (self, 0, 0);
}

void
gw_code_view_reveal (GwCodeView *self, guint line)
{
  keep_in_view (self, line, line);
}

void
gw_code_view_reveal_also (GwCodeView *self, guint line)
{
  self->also_wanted = line;
  scroll_soon (self);
}

void
gw_code_view_go_to (GwCodeView *self, guint line, guint column)
{
  GtkTextIter at;

  if (line == 0)
    return;
  gtk_text_buffer_get_iter_at_line_offset (self->buffer, &at, (int) line - 1,
                                           (int) MAX (column, 1) - 1);
  while (column == 0 && !gtk_text_iter_ends_line (&at) &&
         g_unichar_isspace (gtk_text_iter_get_char (&at)))
    gtk_text_iter_forward_char (&at);
  gtk_text_buffer_place_cursor (self->buffer, &at);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (self->buffer), 0.1, FALSE,
                                0, 0);
  let_go (self);
}

static void
remove_marks (GwCodeView *self, const char *category)
{
  GtkTextIter begin, end;

  gtk_text_buffer_get_bounds (self->buffer, &begin, &end);
  gtk_source_buffer_remove_source_marks (GTK_SOURCE_BUFFER (self->buffer), &begin, &end, category);
}

/* FALSE if there is no such line. */
static gboolean
add_mark (GwCodeView *self, const char *category, guint line)
{
  GtkTextIter at;

  if (line == 0 || line > (guint) gtk_text_buffer_get_line_count (self->buffer))
    return FALSE;
  gtk_text_buffer_get_iter_at_line (self->buffer, &at, (int) line - 1);
  gtk_source_buffer_create_source_mark (GTK_SOURCE_BUFFER (self->buffer), NULL, category, &at);
  return TRUE;
}

/* Takes over @words, as the new value of @part. */
static void
describe (GwCodeView *self, char **part, char *words)
{
  g_free (*part);
  *part = words;

  g_autofree char *both =
    g_strjoin (" ", self->fault_words != NULL ? self->fault_words : "", self->lit_words, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  g_strstrip (both), -1);
}

void
gw_code_view_light (GwCodeView *self, const guint *lines, guint n_lines)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  guint first = 0, last = 0;

  remove_marks (self, GW_MARK_LIT);
  for (guint i = 0; i < n_lines; i++) {
    if (!add_mark (self, GW_MARK_LIT, lines[i]))
      continue;
    g_string_append_printf (numbers, "%s%u", first > 0 ? ", " : "", lines[i]);
    first = first > 0 ? first : lines[i];
    last = lines[i];
  }
  describe (self, &self->lit_words,
            first > 0 ? g_strdup_printf (_ ("Lit lines: %s."), numbers->str) : NULL);
  keep_in_view (self, first, last);
}

void
gw_code_view_set_fault (GwCodeView *self, guint line, const char *reason)
{
  remove_marks (self, GW_MARK_FAULT);
  gw_code_gutter_set_reason (self->gutter, reason);
  describe (self, &self->fault_words,
            add_mark (self, GW_MARK_FAULT, line) ? g_strdup_printf (_ ("Line %u is marked."), line)
                                                 : NULL);
}

static void
follow_style (GwCodeView *self)
{
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  gtk_source_buffer_set_style_scheme (
    GTK_SOURCE_BUFFER (self->buffer),
    gtk_source_style_scheme_manager_get_scheme (gtk_source_style_scheme_manager_get_default (),
                                                is_dark ? "Adwaita-dark" : "Adwaita"));
}

static void
leave (GtkWidget *self, const char *action, GVariant *parameter)
{
  g_signal_emit_by_name (gtk_widget_get_root (self), "move-focus", GTK_DIR_TAB_FORWARD);
}

static gboolean
gw_code_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (GW_CODE_VIEW (widget)->view));
}

static void
gw_code_view_dispose (GObject *object)
{
  GwCodeView *self = GW_CODE_VIEW (object);

  G_OBJECT_CLASS (gw_code_view_parent_class)->dispose (object);
  g_clear_handle_id (&self->scrolling, g_source_remove);
  g_clear_handle_id (&self->colouring, g_source_remove);
  g_clear_pointer (&self->lit_words, g_free);
  g_clear_pointer (&self->fault_words, g_free);
}

static void
gw_code_view_class_init (GwCodeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gw_code_view_dispose;
  widget_class->grab_focus = gw_code_view_grab_focus;
  gtk_widget_class_install_action (widget_class, "code.leave", NULL, leave);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "code.leave", NULL);
  g_type_ensure (GTK_SOURCE_TYPE_BUFFER);
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  g_type_ensure (GW_TYPE_TEXT_SCROLLER);
  gw_set_template (klass, "code-view.ui", GW_CHILD (GwCodeView, view),
                   GW_CHILD (GwCodeView, buffer), NULL);
}

static void
gw_code_view_init (GwCodeView *self)
{
  g_autoptr (GtkSourceIndenter) indenter = g_object_new (GW_TYPE_CODE_INDENTER, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->gutter = gw_code_gutter_add (GTK_SOURCE_VIEW (self->view));
  gtk_source_view_set_indenter (GTK_SOURCE_VIEW (self->view), indenter);
  gw_code_view_set_mode (self, GW_CODE_PROGRAM);
  gw_connect (self->buffer, "changed", let_go, self);
  gw_connect (self->buffer, "paste-done", adopt_indentation, self);
  gw_connect (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), "changed", scroll_soon,
              self);
  gw_connect (adw_style_manager_get_default (), "notify::dark", follow_style, self);
  follow_style (self);
}
