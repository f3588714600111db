/* Towers, wires and cells as sentences name them. */
#pragma once

#include "model/document.h"

GwShortText gw_name_tower (const GwNetwork *network, guint32 tower);
GwShortText gw_name_wire (const GwNetwork *network, guint32 wire);

/* A tower's name, or a cell's row and column. */
GwShortText gw_name_place (const GwDocument *document, guint32 place);

/* The same as the subject of a step's sentence, where Korean adds a counter to a tower's number. */
GwShortText gw_name_subject (const GwDocument *document, guint32 place);

/* The place that was typed as @text, "2,3" or a tower's name, as @document shows it; or GW_NONE. */
guint32 gw_find_named_place (const GwDocument *document, const char *text);
