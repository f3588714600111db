/* What the files of a worksheet share. */
#pragma once

#include "export/worksheet.h"

/* What the key gives for @item, spelled so that two are equal if a pupil could copy one for the
 * other. NULL if it is not known. */
char *gw_worksheet_item_dup_answer (const GwWorksheetItem *item);

/* Whether it is seen at a glance. */
gboolean gw_worksheet_item_is_too_easy (const GwWorksheetItem *item);

/* Fails for a board that is too large to be worked on paper. */
gboolean gw_worksheet_check_size (GwBoard board, guint32 size, GError **error);

/* Both add the items of @sheet, which are yet to be placed and solved. */
gboolean gw_worksheet_generate (GwWorksheet *sheet, GwProgress *progress, GError **error);
gboolean gw_worksheet_vary_drawing (GwWorksheet *sheet, GwProgress *progress, GError **error);

/* The pages of @sheet, which draw only as its first member. */
GwPages gw_worksheet_lay_out (const GwWorksheet *sheet);
