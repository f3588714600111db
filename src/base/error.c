#include "base/base.h"

typedef GwErrorDetails GwErrorPrivate;

static void
gw_error_private_init (GwErrorPrivate *details)
{
  *details = (GwErrorDetails){ 0 };
}

static void
gw_error_private_copy (const GwErrorPrivate *from, GwErrorPrivate *to)
{
  *to = *from;
  to->position.excerpt = g_strdup (from->position.excerpt);
  if (to->offers != NULL)
    g_ptr_array_ref (to->offers);
}

static void
gw_error_private_clear (GwErrorPrivate *details)
{
  g_free (details->position.excerpt);
  g_clear_pointer (&details->offers, g_ptr_array_unref);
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

GwErrorDetails *
gw_error_get_details (const GError *error)
{
  return error->domain == GW_ERROR ? gw_error_get_private (error) : NULL;
}

GwTextPosition *
gw_error_get_position (const GError *error)
{
  return error->domain == GW_ERROR ? &gw_error_get_details (error)->position : NULL;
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
