/* A learner's source file, read or written on a worker. */
#pragma once

#include "controller/jobs/job.h"

typedef struct {
  GFile *file;
  char *text;        /* UTF-8, with plain line ends */
  char *fingerprint; /* of what was read or written */

  /* If this is set, a file that exists must have it as its fingerprint, or writing fails with
   * G_IO_ERROR_WRONG_ETAG. */
  char *expected;
} GwSourceJob;

/* Decodes the file as a check does. */
extern const GwJobKind gw_read_source_job;

/* Keeps the encoding and the line ends of the file that it replaces, if the text allows. */
extern const GwJobKind gw_write_source_job;
