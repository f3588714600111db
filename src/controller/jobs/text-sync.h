/* The document as text that can be edited: writing it out, and taking what was typed. */
#pragma once

#include "controller/jobs/job.h"
#include "formats/format.h"

/* @document in @format; NULL if it is too large to edit as text. */
char *gw_text_sync_write (const GwDocument *document, const GwFormat *format);

/* Whether a text view lays @text out without a stall. It takes each line whole, however long. */
gboolean gw_text_fits_a_view (const char *text);

/* Reading from @base each time means that a tower which a half-typed line drops for a moment comes
 * back with its place, label and weight. */
typedef struct {
  GwDocument *base;    /* that the text was first written from */
  GwDocument *current; /* the latest good picture */
  char *written;       /* the text as it was first written */
  char *typed;
  GwDocument *result;
} GwTextSync;

/* Fills in the result. */
extern const GwJobKind gw_text_sync_job;
