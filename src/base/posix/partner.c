#include "base/partner.h"

#include <sys/socket.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/posix/confinement.h"
#include "base/posix/guard.h"

#define POLL_MILLISECONDS 10

struct GwPartner {
  GPid child;
  int line;
};

/* It outlives the thread that starts it, so only the guard can end it with us. */
static void
confine_partner (gpointer limits)
{
  gw_confine (limits);
#ifdef __linux__
  prctl (PR_SET_CHILD_SUBREAPER, 1);
#endif
}

GwPartner *
gw_partner_start (const char *const *command, const char *folder, GwLimits limits)
{
  int ends[2];
  GPid child;

  if (socketpair (AF_UNIX, SOCK_STREAM, 0, ends) != 0)
    return NULL;

  gboolean has_started = g_spawn_async_with_fds (
    folder, (char **) command, NULL,
    G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, confine_partner,
    &limits, &child, ends[0], ends[0], -1, NULL);
  close (ends[0]);
  if (!has_started) {
    close (ends[1]);
    return NULL;
  }
  gw_guard_add (child);
  return GW_NEW (GwPartner, child, ends[1]);
}

int
gw_partner_ask (GwPartner *partner, const char *request, double seconds, GCancellable *cancellable)
{
  gint64 deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC);
  guchar reply = 0;

  if (send (partner->line, request, strlen (request), MSG_NOSIGNAL) < 0)
    return 0;
  while (g_get_monotonic_time () < deadline && !g_cancellable_is_cancelled (cancellable))
    if (g_poll (&(GPollFD){ partner->line, G_IO_IN }, 1, POLL_MILLISECONDS) > 0)
      return read (partner->line, &reply, 1) == 1 ? reply : 0;
  return 0;
}

void
gw_partner_free (GwPartner *partner)
{
  gw_end_group (partner->child, NULL);
  close (partner->line);
  g_free (partner);
}
