/* The headings of problem pages and test runners, which divide a paste into examples. */
#pragma once

#include "formats/account.h"

typedef struct {
  GwSpan text;
  GwSpan answer;       /* that stands under it; it begins at NULL if there is none */
  gboolean is_prose;   /* the page's own words */
  gboolean is_example; /* it is none, and stands under a heading for input */
} GwSection;

/* Splits @text at headings such as "Input:" and "예제 출력 1", which it enters in @account. Returns
 * GwSection. */
GArray *gw_sections_find (GwSpan text, GwAccount *account);

/* The words of the answer, a line for each line, without brackets, commas or quotes; or NULL. */
char *gw_section_dup_expected (const GwSection *section);

/* Whether @line would be taken for such a heading. */
gboolean gw_line_is_heading (GwSpan line);
