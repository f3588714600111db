/* A document on its way out: into a file or for the clipboard, whole or as its answer's table. */
#pragma once

#include "controller/job.h"
#include "puzzles/puzzle.h"

typedef struct {
  GwDocument *document;
  GFile *file;            /* NULL to leave the result in @bytes alone */
  const GwFormat *format; /* NULL for the table */
  GwTableStyle table;

  GBytes *bytes;
  GPtrArray *losses; /* sentences on what the format left out */
} GwWriting;

GwWriting *gw_writing_new (const GwDocument *document, GFile *file, const GwFormat *format);
GwWriting *gw_writing_new_table (const GwDocument *document, GFile *file, GwTableStyle style);

/* Carries out a GwWriting. If it fails or is cancelled, the file is as it was. */
extern const GwJobKind gw_writing_job;
