/* Linked into the window when it is built with AddressSanitizer.
 *
 * GLib drops its first table of quarks on purpose once there are more than 2048, which GTK and the
 * exercises reach together. No suppression can name that table, so whatever the libraries allocate
 * while they are loaded is left out of the leak check. */
#include <sanitizer/lsan_interface.h>

static void
before_libraries (void)
{
  __lsan_disable ();
}

__attribute__ ((section (".preinit_array"),
                used)) static void (*const hook) (void) = before_libraries;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  __lsan_enable ();
}
