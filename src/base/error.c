#include "base/base.h"

typedef GwTextPosition GwErrorPrivate;

static void
gw_error_private_init (GwErrorPrivate *position)
{
  *position = (GwTextPosition){ 0 };
}

static void
gw_error_private_copy (const GwErrorPrivate *from, GwErrorPrivate *to)
{
  *to = *from;
  to->excerpt = g_strdup (from->excerpt);
}

static void
gw_error_private_clear (GwErrorPrivate *position)
{
  g_free (position->excerpt);
}

G_DEFINE_EXTENDED_ERROR (GwError, gw_error)

gboolean
gw_fail (GError **error, GwErrorCode code, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (GW_ERROR, code, format, args));
  va_end (args);
  return FALSE;
}

GwTextPosition *
gw_error_get_position (const GError *error)
{
  return error->domain == GW_ERROR ? gw_error_get_private (error) : NULL;
}

char *
gw_error_describe (const GError *error, const char *file)
{
  const GwTextPosition *position = gw_error_get_position (error);

  if (file == NULL)
    return g_strdup (error->message);
  if (position == NULL || position->line == 0)
    return g_strdup_printf ("%s: %s", file, error->message);
  return g_strdup_printf ("%s:%u:%u: %s", file, position->line, position->column, error->message);
}
