<theme format="1" backdrop="sky" key_light="#857660" fill_light="#939cb0"/>
