#include "judge/hosts.h"

#include <glib/gstdio.h>

#include "base/partner.h"

#define START_SECONDS 20

struct GwHosts {
  GStrv command;
  char *folder;
  GwLimits limits;
  GAsyncQueue *starting, *idle; /* of GwPartner */
  gint has_begun, has_given_up; /* atomic */
};

GwHosts *
gw_hosts_new (GStrv command, const char *folder, GwLimits limits)
{
  return GW_NEW (GwHosts, command, g_strdup (folder), limits,
                 g_async_queue_new_full ((GDestroyNotify) gw_partner_free),
                 g_async_queue_new_full ((GDestroyNotify) gw_partner_free));
}

void
gw_hosts_free (GwHosts *hosts)
{
  g_async_queue_unref (hosts->starting);
  g_async_queue_unref (hosts->idle);
  g_strfreev (hosts->command);
  g_free (hosts->folder);
  g_free (hosts);
}

void
gw_hosts_start (GwHosts *hosts, guint n)
{
  for (guint i = 0; i < n; i++) {
    GwPartner *host =
      gw_partner_start ((const char *const *) hosts->command, hosts->folder, hosts->limits);

    if (host != NULL)
      g_async_queue_push (hosts->starting, host);
  }
}

static GwPartner *
take_host (GwHosts *self, GCancellable *cancellable)
{
  GwPartner *host = g_async_queue_try_pop (self->idle);

  if (host != NULL)
    return host;
  host = g_async_queue_try_pop (self->starting);
  if (host != NULL && gw_partner_ask (host, "", START_SECONDS, cancellable) != '+')
    g_clear_pointer (&host, gw_partner_free);
  return host;
}

static gboolean
run_in (GwHosts *self, const char *folder, double seconds, GCancellable *cancellable)
{
  GwPartner *host = take_host (self, cancellable);
  g_autofree char *request = g_strconcat (folder, "\n", NULL);
  int reply = host != NULL ? gw_partner_ask (host, request, seconds, cancellable) : 0;

  if (reply == '+' || reply == '-') {
    g_async_queue_push (self->idle, host);
  } else {
    g_atomic_int_set (&self->has_given_up, TRUE);
    g_clear_pointer (&host, gw_partner_free);
  }
  return reply == '+';
}

static gboolean
is_within (const char *path, gsize limit)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && (gsize) status.st_size < limit;
}

char *
gw_hosts_run (GwHosts *hosts, const char *folder, const char *input, double seconds,
              GCancellable *cancellable)
{
  if (g_atomic_int_compare_and_exchange (&hosts->has_begun, FALSE, TRUE) ||
      g_atomic_int_get (&hosts->has_given_up))
    return NULL;

  g_autofree char *in = g_strconcat (folder, ".in", NULL),
                  *out = g_strconcat (folder, ".out", NULL),
                  *err = g_strconcat (folder, ".err", NULL), *output = NULL;
  gsize size = 0;
  gboolean ok = g_file_set_contents_full (in, input, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL) &&
                run_in (hosts, folder, seconds, cancellable) &&
                is_within (out, hosts->limits.output) && is_within (err, hosts->limits.output) &&
                g_file_get_contents (out, &output, &size, NULL);

  g_unlink (in);
  g_unlink (out);
  g_unlink (err);
  return ok ? g_utf8_make_valid (output, (gssize) size) : NULL;
}
