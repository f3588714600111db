#include "base/handover.h"

/* The session bus does it. */
gboolean
gw_hand_over (const char *request, GwHandedOver take, gpointer data)
{
  return FALSE;
}
