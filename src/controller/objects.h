/* Short forms of the GObject calls that the controller and the window make everywhere. */
#pragma once

#include <glib-object.h>

/* A signal that returns nothing. After @name come the number of its arguments, and their types. */
#define gw_add_signal(klass, name, ...)                                                            \
  g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,           \
                G_TYPE_NONE, __VA_ARGS__)

/* A @handler of @signal that gets @self first, and is dropped when @self goes. */
#define gw_connect(source, signal, handler, self)                                                  \
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED)
