/* A study note or a blog post, cut into the stretches that may be data. */
#pragma once

#include "formats/prose/sections.h"

/* A fenced block, or a paragraph without a sentence. */
typedef struct {
  GwSpan text;
  guint first_line, last_line;
  gboolean is_fenced;
  const GwSection *section; /* that it stands in */
} GwPiece;

typedef struct {
  GArray *sections; /* GwSection */
  GArray *pieces;   /* GwPiece */
  GArray *barriers; /* guint: the lines of fences and Markdown headings, which no data crosses */
  gboolean is_note; /* the text has a sentence or a fence */
  gboolean has_sentence_in_data; /* one stands right between two rows */
} GwPieces;

/* Enters the headings of @text in @account. O(length). */
GwPieces gw_pieces_find (GwSpan text, GwAccount *account);
void gw_pieces_clear (GwPieces *pieces);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwPieces, gw_pieces_clear)
