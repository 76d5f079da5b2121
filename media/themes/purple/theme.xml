<theme format="1" backdrop="warp" key_light="#80706c" fill_light="#9c98b0"/>
