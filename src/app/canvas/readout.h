/* The line about what the pointer is over, placed so that all of it shows. */
#pragma once

#include "app/canvas/canvas.h"

/* @label and @tools float over @canvas. */
void gw_readout_show (GtkLabel *label, GtkWidget *tools, GwCanvas *canvas, GwSession *session);
