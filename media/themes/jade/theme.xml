<theme format="1" backdrop="sky" key_light="#807860" fill_light="#929ea8" water_tint="#b8f0cc"/>
