<theme format="1" backdrop="sky" key_light="#857862" fill_light="#939ab0"/>
