/* Whoever makes the mutex is the first, and takes requests through a window that is never shown. */
#include "base/handover.h"

#include "base/windows/wide.h"

#define NAME GW_APP_ID ".handover"
#define PATIENCE_MILLISECONDS 5000
#define NAP_MILLISECONDS 50

static GwHandedOver taker;
static gpointer taker_data;

static gboolean
pass_on (gpointer request)
{
  taker (request, taker_data);
  return G_SOURCE_REMOVE;
}

/* Windows may call this in the midst of anything that waits, so the work is left for later. */
static LRESULT CALLBACK
on_message (HWND window, UINT message, WPARAM sender, LPARAM content)
{
  const COPYDATASTRUCT *copy = (const COPYDATASTRUCT *) content;

  if (message != WM_COPYDATA)
    return DefWindowProcA (window, message, sender, content);
  g_idle_add_full (G_PRIORITY_DEFAULT, pass_on, g_strndup (copy->lpData, copy->cbData), g_free);
  return TRUE;
}

static gboolean
send_request (const char *request)
{
  COPYDATASTRUCT copy = { 0, strlen (request) + 1, (char *) request };
  DWORD_PTR is_taken = FALSE;
  HWND window;

  /* Several files that are opened at once start several programs at once. */
  for (int waited = 0; (window = FindWindowExA (HWND_MESSAGE, NULL, NAME, NULL)) == NULL;
       waited += NAP_MILLISECONDS) {
    if (waited >= PATIENCE_MILLISECONDS)
      return FALSE;
    Sleep (NAP_MILLISECONDS);
  }
  AllowSetForegroundWindow (ASFW_ANY);
  return SendMessageTimeoutA (window, WM_COPYDATA, 0, (LPARAM) &copy, SMTO_NORMAL,
                              PATIENCE_MILLISECONDS, &is_taken) &&
         is_taken;
}

gboolean
gw_hand_over (const char *request, GwHandedOver take, gpointer data)
{
  /* Or GLib would look for a bus to start. */
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  if (CreateMutexA (NULL, FALSE, NAME) != NULL && GetLastError () == ERROR_ALREADY_EXISTS &&
      send_request (request))
    return TRUE;

  taker = take;
  taker_data = data;
  RegisterClassA (&(WNDCLASSA){ .lpfnWndProc = on_message, .lpszClassName = NAME });
  CreateWindowA (NAME, NULL, 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
  return FALSE;
}
