/* Changing the question that a document asks, and saying what it is. */
#pragma once

#include "puzzles/puzzle.h"

/* Makes @question ask @puzzle. Its rules stay, but for the flag of another puzzle. */
void gw_question_set_puzzle (GwQuestion *question, const GwPuzzle *puzzle);

/* Gives @question the ends that its puzzle needs, and puts its rules in the order of the options,
 * so that one question has one spelling. Fails if they have no meaning together. */
gboolean gw_question_settle (GwQuestion *question, GError **error);

/* Adds a rule that is spelled "NAME" or "NAME=VALUE", and settles @question. Fails unless its
 * puzzle has that option on @board. */
gboolean gw_question_add_rule (GwQuestion *question, GwBoard board, const char *rule,
                               GError **error);

/* @document as @puzzle, which must suit it, asks it. Rules are dropped only if they must be. */
GwDocument *gw_document_with_puzzle (const GwDocument *document, const GwPuzzle *puzzle);

/* @document with another @value for @option; NULL turns it off. Fails with what to do in the
 * window.
 */
GwDocument *gw_document_with_option (const GwDocument *document, const GwOption *option,
                                     const char *value, GError **error);

/* The puzzle that @value of @option stands for, if the option is the flag of one; else NULL. */
const GwPuzzle *gw_option_find_puzzle (const GwOption *option, const char *value);

/* @document as @puzzle asks it, under each of the rules of @question that it can have. */
GwDocument *gw_document_with_rules_of (const GwDocument *document, const GwPuzzle *puzzle,
                                       const GwQuestion *question);

/* Whether the document's puzzle has any option on its board, and whether one of those is set. */
gboolean gw_document_has_options (const GwDocument *document);
gboolean gw_document_follows_rules (const GwDocument *document);

/* What a picture without the answer must say of the question. NULL for the plain one. */
char *gw_document_describe_rules (const GwDocument *document);

/* The same without the puzzle's own caption. */
char *gw_document_describe_variation (const GwDocument *document);
