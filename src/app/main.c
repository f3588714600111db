#include "app/application.h"
#include "base/system.h"

int
main (int argc, char **argv)
{
  gw_system_init ();

  g_autoptr (GwApplication) application = gw_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
