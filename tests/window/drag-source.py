"""Usage: drag-source.py MEDIA-TYPE FILE. A window from which the file's bytes can be dragged."""
import sys
from pathlib import Path

import gi

gi.require_version("Gdk", "4.0")
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk  # noqa: E402

data = GLib.Bytes.new(Path(sys.argv[2]).read_bytes())
label = Gtk.Label(label="Drag me", width_request=160, height_request=160)
label.add_controller(Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes(sys.argv[1], data)))
Gtk.Window(title="Source", child=label, decorated=False).present()
GLib.MainLoop().run()
