/* The process: its command line, shortcuts and About. */
#pragma once

#include "app/widgets/helpers.h"

#define GW_TYPE_APPLICATION (gw_application_get_type ())
G_DECLARE_FINAL_TYPE (GwApplication, gw_application, GW, APPLICATION, AdwApplication)

GwApplication *gw_application_new (void);
