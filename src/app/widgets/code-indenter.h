/* Indents a new line as the one above it, and a level deeper after a colon or an opening brace. */
#pragma once

#include <gtksourceview/gtksource.h>

#define GW_TYPE_CODE_INDENTER (gw_code_indenter_get_type ())
G_DECLARE_FINAL_TYPE (GwCodeIndenter, gw_code_indenter, GW, CODE_INDENTER, GObject)
