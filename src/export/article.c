#include "export/article.h"

#include "base/files.h"

static void
append_paragraph (GString *out, const char *mark, const char *text)
{
  gw_append_markdown (g_string_append (out, mark), text);
  g_string_append (out, "\n\n");
}

static void
append_shelves (GString *out, const GwShelf *shelves)
{
  for (guint i = 0; i < GW_MAX_SHELVES && shelves[i].title != NULL; i++) {
    g_autofree char *items = gw_shelf_join (&shelves[i], ", ");

    g_string_append_printf (out, "- %s: ", shelves[i].title);
    gw_append_markdown (out, *items != '\0' ? items : _ ("empty"));
    g_string_append_c (out, '\n');
  }
}

static void
append_step (GString *out, const GwTrace *trace, guint32 step, const char *picture)
{
  g_auto (GwTelling) telling = gw_trace_tell (trace, step);
  g_autofree char *link = g_uri_escape_string (picture, NULL, TRUE);
  GwPhrase title = step < trace->n_steps ? gw_phrase (_ ("Step %s"), gw_count (step).text)
                                         : gw_phrase ("%s", _ ("Answer"));

  append_paragraph (out, "\n## ", title.text);
  append_paragraph (out, "", telling.sentence);
  g_string_append_printf (out, "![%s](%s)\n\n", title.text, link);
  append_shelves (out, telling.shelves);
}

GString *
gw_article_write (const GwAlbum *album, const GPtrArray *pictures)
{
  const GwSolution *solution = album->solution;
  g_autofree char *caption =
    g_utf8_make_valid (album->options.caption != NULL ? album->options.caption : "", -1);
  GString *out = g_string_new (NULL);

  append_paragraph (
    out, "# ",
    *caption != '\0' ? caption : gw_phrase (_ ("%s, step by step"), solution->report.heading).text);
  gw_append_markdown (out, _ (solution->puzzle->method));
  g_string_append_c (out, '\n');
  for (guint page = 0; page < album->pages.n; page++)
    append_step (out, album->trace, gw_album_get_step (album, page),
                 ((GwOutput *) pictures->pdata[page])->name);
  return out;
}
