<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/gridwalk/Gridwalk">
    <file>activity.ui</file>
    <file>canvas.ui</file>
    <file>check-page.ui</file>
    <file>code-view.ui</file>
    <file>collection-row.ui</file>
    <file>compare-box.ui</file>
    <file>entry-row.ui</file>
    <file>exercise-card.ui</file>
    <file>exercise-gallery.ui</file>
    <file>exercise-tile.ui</file>
    <file>export-dialog.ui</file>
    <file>fact-row.ui</file>
    <file>generate-dialog.ui</file>
    <file alias="gtk/help-overlay.ui">help-overlay.ui</file>
    <file>listing.ui</file>
    <file>long-list.ui</file>
    <file>page.ui</file>
    <file>paint-bar.ui</file>
    <file>panel.ui</file>
    <file>problem.ui</file>
    <file>reading-card.ui</file>
    <file>replay-bar.ui</file>
    <file>schemes/dark.xml</file>
    <file>schemes/light.xml</file>
    <file>step-row.ui</file>
    <file>steps-page.ui</file>
    <file>style.css</file>
    <file>text-page.ui</file>
    <file>text-scroller.ui</file>
    <file>tower-editor.ui</file>
    <file>window.ui</file>
    <file>wire-editor.ui</file>
    <file>worksheet-dialog.ui</file>
  </gresource>
</gresources>
