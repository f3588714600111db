/* A document on its way out: into a file or for the clipboard, whole or as its answer's table. */
#pragma once

#include "controller/jobs/job.h"
#include "formats/format.h"
#include "puzzles/puzzle.h"

typedef struct {
  GwDocument *document;
  GFile *file;            /* NULL to leave the result in @bytes alone */
  const GwFormat *format; /* NULL for the table: as CSV in a file, else as a list */

  /* If @spares_changes, an existing file must have the fingerprint @expected, or the job fails with
   * G_IO_ERROR_WRONG_ETAG. */
  gboolean spares_changes;
  char *expected;

  GBytes *bytes;
  char *fingerprint; /* of the file that was written, if it is in our own format */
  GPtrArray *losses; /* sentences on what the format left out */
} GwSaveJob;

GwSaveJob *gw_save_job_new (const GwDocument *document, GFile *file, const GwFormat *format);

/* The losses, to follow a remark that the job is done; empty if there are none. */
char *gw_save_job_dup_losses (const GwSaveJob *job);

/* Carries out a GwSaveJob. If it fails or is cancelled, the file is as it was. */
extern const GwJobKind gw_save_job;
