<theme format="1" backdrop="warp" key_light="#80706c" fill_light="#9c98b0" water_tint="#d8b4f0"/>
