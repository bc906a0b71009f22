<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tilemoot/Tilemoot">
    <file>about.ui</file>
    <file>choice.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
    <file>dark.css</file>
    <file>high-contrast.css</file>
    <file>lab/lab.css</file>
    <file>lab/example-card.ui</file>
    <file>lab/gallery.ui</file>
    <file>lab/lab-view.ui</file>
    <file>lab/step-panel.ui</file>
    <file>lab/step-row.ui</file>
    <file>stage/move-picker.ui</file>
    <file>stage/player-card.ui</file>
    <file>stage/rule-popover.ui</file>
    <file>stage/stage.ui</file>
    <file>stage/step-card.ui</file>
    <file>stage/table-panel.ui</file>
    <file>stage/transport.ui</file>
    <file>icons/org.tilemoot.Tilemoot.svg</file>
    <file alias="icons/scalable/actions/tm-first-symbolic.svg">icons/tm-first-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-crop-symbolic.svg">icons/tm-crop-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-dice-symbolic.svg">icons/tm-dice-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-fit-symbolic.svg">icons/tm-fit-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-lab-symbolic.svg">icons/tm-lab-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-last-symbolic.svg">icons/tm-last-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-next-symbolic.svg">icons/tm-next-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-next-turn-symbolic.svg">icons/tm-next-turn-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-note-symbolic.svg">icons/tm-note-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-previous-symbolic.svg">icons/tm-previous-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-previous-turn-symbolic.svg">icons/tm-previous-turn-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-step-ahead-symbolic.svg">icons/tm-step-ahead-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-step-current-symbolic.svg">icons/tm-step-current-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-step-done-symbolic.svg">icons/tm-step-done-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-tiles-symbolic.svg">icons/tm-tiles-symbolic.svg</file>
    <file alias="icons/scalable/actions/tm-variation-symbolic.svg">icons/tm-variation-symbolic.svg</file>
  </gresource>
</gresources>
