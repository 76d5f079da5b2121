<theme format="1" backdrop="walls" key_light="#807868" fill_light="#909cb4" water_tint="#9cb4c4"/>
