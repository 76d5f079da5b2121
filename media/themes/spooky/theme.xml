<theme format="1" backdrop="stars" key_light="#787c74" fill_light="#9494b0" water_tint="#8fae90"/>
