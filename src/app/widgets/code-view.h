/* A card of source code or other text, with line numbers and colours that follow the window's.
 * Lines count from 1, and 0 is none. Marked lines move with the text as it is edited. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "app/widgets/helpers.h"

#define GW_TYPE_CODE_VIEW (gw_code_view_get_type ())
G_DECLARE_FINAL_TYPE (GwCodeView, gw_code_view, GW, CODE_VIEW, AdwBin)

typedef enum {
  GW_CODE_PROGRAM, /* as it begins: Enter and Tab indent, and Esc passes the focus on */
  GW_CODE_DATA,    /* editable, but keys mean what they do in any field, and it has no undo */
  GW_CODE_READ_ONLY,
} GwCodeMode;

void gw_code_view_set_mode (GwCodeView *self, GwCodeMode mode);

/* What a screen reader calls it. */
void gw_code_view_set_name (GwCodeView *self, const char *name);

/* @id is a file's extension such as "py", "cpp" or "java". NULL is plain text. */
void gw_code_view_set_language (GwCodeView *self, const char *id);

GtkTextView *gw_code_view_get_view (GwCodeView *self);
GtkTextBuffer *gw_code_view_get_buffer (GwCodeView *self);

/* Also takes the marks off, and forgets what could be undone. */
void gw_code_view_set_text (GwCodeView *self, const char *text);
char *gw_code_view_dup_text (GwCodeView *self);

/* Lights these @lines, in rising order, and no others. It scrolls only if one is out of view. */
void gw_code_view_light (GwCodeView *self, const guint *lines, guint n_lines);

/* Marks @line in red, with @reason as the tooltip of its dot. It does not scroll. */
void gw_code_view_set_fault (GwCodeView *self, guint line, const char *reason);

/* Scrolls to @line, if need be. */
void gw_code_view_reveal (GwCodeView *self, guint line);

/* Shows @line with the lines that were last lit or revealed, if all fit. */
void gw_code_view_reveal_also (GwCodeView *self, guint line);

/* Also takes the focus, and puts the caret at @column, or with 0 after the indentation. */
void gw_code_view_go_to (GwCodeView *self, guint line, guint column);
