<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain and has chosen no licence: the id, the home page and project_license are placeholders.
     AppStream accepts only a permissive metadata_license, which covers this file alone. -->
<component type="desktop-application">
  <id>invalid.brasswood.Brasswood</id>
  <name>Brasswood</name>
  <summary>A turn-based horde roguelike</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>LicenseRef-proprietary</project_license>
  <url type="homepage">https://brasswood.invalid/</url>
  <description>
    <p>
      A bear knight walks into a forest that has been rebuilt in brass. Hordes come in waves, your gifts fire by
      themselves, and time moves only when you do, so where you stand is how you aim.
    </p>
  </description>
  <launchable type="desktop-id">brasswood.desktop</launchable>
  <provides>
    <binary>brasswood</binary>
    <binary>brasswood-sim</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
  </content_rating>
</component>
