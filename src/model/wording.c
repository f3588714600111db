/* Messages are written once, of towers and wires. Each language lists what to put in their place
 * for a plain graph, so that the two wordings cannot drift apart. */
#include "model/document.h"

const char *
gw_reword (const GwDocument *document, const char *text)
{
  if (text == NULL || !gw_document_has_plain_nodes (document))
    return text;

  /* Translators: pairs of what a message says of a power grid, and what it says instead of a plain
   * graph. They are replaced in this order, so begin with the longer forms, such as a word with
   * an article or a particle that changes too. */
  g_auto (GStrv) words = g_strsplit_set (
    _ (
      "a wire=an edge;A wire=An edge;wire=edge;Wire=Edge;tower=node;Tower=Node;network=graph;Network=Graph"),
    "=;", -1);
  g_autoptr (GString) reworded = g_string_new (text);

  for (char **pair = words; pair[0] != NULL && pair[1] != NULL; pair += 2)
    g_string_replace (reworded, pair[0], pair[1], 0);
  return g_intern_string (reworded->str);
}

GwShortText
gw_say_towers (const GwDocument *document, guint32 n)
{
  return gw_short_text (gw_reword (document, ngettext ("%s tower", "%s towers", n)),
                        gw_count (n).text);
}

GwShortText
gw_say_wires (const GwDocument *document, guint32 n)
{
  return gw_short_text (gw_reword (document, ngettext ("%s wire", "%s wires", n)),
                        gw_count (n).text);
}
