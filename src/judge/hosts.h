/* Starting Python or Java takes far longer than most runs do. A host is a process that has started
 * already, and runs one program on input after input, each from a fresh state.
 *
 * It writes "+" when it is ready. It then reads the path of a run's FOLDER as a line, runs the
 * program with FOLDER.in, FOLDER.out and FOLDER.err for its streams, and writes "+" if that ended
 * well and "-" if not. It ends if it cannot vouch for a fresh state. Once a host has ended or been
 * late, no other is tried. */
#pragma once

#include "base/child.h"

typedef struct GwHosts GwHosts;

/* Takes over @command, which is run in @folder. */
GwHosts *gw_hosts_new (GStrv command, const char *folder, GwLimits limits);

/* Starts @n of them without waiting, one for each thread that will ask. */
void gw_hosts_start (GwHosts *hosts, guint n);

/* Ends them, and all that they started. */
void gw_hosts_free (GwHosts *hosts);

/* The output of a run that ended well within @seconds by the clock. Otherwise NULL, which says
 * nothing about the program. The first is always NULL: one real start shows what a host would let
 * pass, such as a main that Java refuses. Safe on several threads at once. */
char *gw_hosts_run (GwHosts *hosts, const char *folder, const char *input, double seconds,
                    GCancellable *cancellable);
