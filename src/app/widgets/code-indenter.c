#include "app/widgets/code-indenter.h"

struct _GwCodeIndenter {
  GObject parent_instance;
};

static void
indent (GtkSourceIndenter *self, GtkSourceView *view, GtkTextIter *at)
{
  GtkTextIter begin = *at;

  gtk_text_iter_backward_line (&begin);

  g_autofree char *above = gtk_text_iter_get_slice (&begin, at);
  g_autoptr (GString) blanks = g_string_new_len (above, (gssize) strspn (above, " \t"));
  g_strchomp (above);
  if (g_str_has_suffix (above, ":") || g_str_has_suffix (above, "{"))
    g_string_append (blanks,
                     gtk_source_view_get_insert_spaces_instead_of_tabs (view) ? "    " : "\t");
  gtk_text_buffer_insert (gtk_text_iter_get_buffer (at), at, blanks->str, -1);
}

/* The interface's own trigger is Enter. */
static void
implement_indenter (GtkSourceIndenterInterface *interface)
{
  interface->indent = indent;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GwCodeIndenter, gw_code_indenter, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_INDENTER, implement_indenter))

static void
gw_code_indenter_class_init (GwCodeIndenterClass *klass)
{
}

static void
gw_code_indenter_init (GwCodeIndenter *self)
{
}
