<theme format="1" backdrop="forest" key_light="#8a7a58" fill_light="#909ca0" water_tint="#c4ecc8"/>
