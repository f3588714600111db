/* From bytes to text, and from what web pages and word processors make of text to plain text. */
#pragma once

#include "formats/source.h"

/* Fills the text of @source from its bytes: in the encoding that was asked for, which may fail; or
 * else UTF-8, UTF-16, one that the text declares, CP949 or Windows-1252. Leaves it NULL if the
 * bytes are not text. */
gboolean gw_source_decode (GwSource *source, GError **error);

/* If @source was not Unicode and @one keeps names, says so and offers the usual encodings. */
void gw_case_offer_encodings (GwCase *one, const GwSource *source);

/* Replaces odd spaces, full-width forms, curly quotes and the minus sign by ASCII, and drops
 * invisible characters, in place. Returns the new length. Lines stay as they are. */
gsize gw_text_fold (char *text, gsize length);

/* The first @size bytes of the text, folded so: for a detector, which must not change the text. */
char *gw_source_dup_folded_head (const GwSource *source, gsize size);
