/* What csv.c hands a spreadsheet to, by its kind. Each adds a case to @source from the rows that
 * @parser has yet to read; its current row is the header, if there is one. */
#pragma once

#include "formats/table/csv-columns.h"

gboolean gw_csv_read_wires (GwSource *source, GwCsvParser *parser, const GwColumns *columns,
                            GError **error);
gboolean gw_csv_read_grid (GwSource *source, GwCsvParser *parser, const GwColumns *columns,
                           GError **error);
gboolean gw_csv_read_matrix (GwSource *source, GwCsvParser *parser, GError **error);
