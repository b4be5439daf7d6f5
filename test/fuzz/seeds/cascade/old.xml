<opencv_storage><old type_id="opencv-haar-classifier"><size>10 8</size>
<stages><_><trees><_>
<_><feature><rects><_>0 0 10 8 -1.</_><_>5 0 5 8 2.</_></rects><tilted>0</tilted></feature>
<threshold>0.01</threshold><left_val>-0.5</left_val><right_node>1</right_node></_>
<_><feature><rects><_>4 0 4 4 -1.</_><_>4 0 2 4 2.</_></rects><tilted>1</tilted></feature>
<threshold>-0.02</threshold><left_val>0.25</left_val><right_val>0.75</right_val></_>
</_></trees><stage_threshold>0.1</stage_threshold><parent>-1</parent><next>-1</next></_></stages>
</old></opencv_storage>
