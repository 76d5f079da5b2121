<theme format="1" backdrop="city" key_light="#857862" fill_light="#939ab0" water_tint="#c0d0e0"/>
