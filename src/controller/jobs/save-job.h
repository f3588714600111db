/* A document on its way out: into a file or for the clipboard, whole or as its answer's table. */
#pragma once

#include "controller/jobs/job.h"
#include "puzzles/puzzle.h"

typedef struct {
  GwDocument *document;
  GFile *file;            /* NULL to leave the result in @bytes alone */
  const GwFormat *format; /* NULL for the table */
  GwTableStyle table;

  GBytes *bytes;
  GPtrArray *losses; /* sentences on what the format left out */
} GwSaveJob;

GwSaveJob *gw_save_job_new (const GwDocument *document, GFile *file, const GwFormat *format);
GwSaveJob *gw_save_job_new_table (const GwDocument *document, GFile *file, GwTableStyle style);

/* Carries out a GwSaveJob. If it fails or is cancelled, the file is as it was. */
extern const GwJobKind gw_save_job;
