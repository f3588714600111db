/* Arrows and lengths, which a reader keeps only if the request asks for them. */
#pragma once

#include "formats/source.h"

/* Fails, without a place, unless @text is a number from 0 to GW_MAX_LENGTH. */
gboolean gw_parse_length (GwSpan text, double *length, GError **error);

/* The same for the @wire-th wire of @builder, and fails at @at. */
gboolean gw_source_read_length (const GwSource *source, GwSpan text, const char *at,
                                GwBuilder *builder, guint32 wire, GError **error);

/* How likely an attribute or a column called @name holds the lengths: 0 if not at all. */
guint gw_name_rate_as_length (GwSpan name);

/* Each says that the input had them, and offers to read them. */
void gw_note_ignored_arrows (GwCase *one);
void gw_note_ignored_costs (GwCase *one);
void gw_offer_arrows (GwCase *one);
void gw_offer_lengths (GwCase *one);

/* gw_wires_merge_opposites () for a matrix or neighbour lists, as far as @request allows. */
guint32 gw_wires_merge_listed_ends (GArray *wires, const GwRequest *request);

/* Makes the wires of @one arrows if @request says so. Else, with lengths, it merges each two that
 * run against each other and are equally long. Fails if lengths were asked for, but there are none.
 */
gboolean gw_case_settle_wires (GwCase *one, const GwRequest *request, GError **error);
