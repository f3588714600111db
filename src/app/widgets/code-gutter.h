/* The margin of a code view: line numbers, a bar beside a lit line, and a dot beside a fault. */
#pragma once

#include <gtksourceview/gtksource.h>

/* The categories of the source marks that it shows. */
#define GW_MARK_LIT "lit"
#define GW_MARK_FAULT "fault"

#define GW_TYPE_CODE_GUTTER (gw_code_gutter_get_type ())
G_DECLARE_FINAL_TYPE (GwCodeGutter, gw_code_gutter, GW, CODE_GUTTER, GtkSourceGutterRenderer)

/* Adds one to @view, which owns it, and colours the marked lines of the text to match. */
GwCodeGutter *gw_code_gutter_add (GtkSourceView *view);

/* The tooltip of the dot, or NULL. */
void gw_code_gutter_set_reason (GwCodeGutter *self, const char *reason);
