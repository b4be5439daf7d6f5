<?xml version="1.0"?>
<opencv_storage><cascade><stageType>BOOST</stageType><featureType>HAAR</featureType><height>6</height><width>6</width>
<stages><_><stageThreshold>-2.</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 0.5</internalNodes><leafValues>1. -1.</leafValues></_></weakClassifiers></_></stages>
<features><_><rects><_>0 0 6 6 -1.</_><_>3 0 3 6 2.</_></rects></_></features>
<verifier><version>1</version><afterStages>1</afterStages><leastStages>1</leastStages>
<firstScale>1</firstScale><scaleFactor>1.25</scaleFactor><minScore>0.5</minScore><object>80 88</object>
<networks>
<_><side>4</side><context>24</context><threshold>-9000</threshold><carry>0</carry><layers>
<_><kernel>2</kernel><stride>1</stride><outputs>5</outputs><shift>4</shift>
<biases>176 30 423 142 915</biases>
<weights>
"111408f2e416db090f25d811faf523e500dbdadb1dd908f30edb1bf410171ef504f5f412fdda0d1fe4ef28fde702180e"
"18f0fefc2317180a23dc15f70b0dee061e07e31019e5ec1a0a0716db14ddff26"</weights></_>
</layers></_>
<_><side>4</side><context>24</context><threshold>-9000</threshold><carry>8</carry><layers>
<_><kernel>1</kernel><stride>1</stride><outputs>16</outputs><shift>6</shift>
<biases>707 249 246 929 365 -74 309 376 729 953 605 624 841 452 -88 686</biases>
<weights>
"19e81a1ff20edf1506201ef1180c16050d04d81c1d2726021224dbf5ee1e22efe31ef8dce1e2da11d9fbf7fae627ef04"
"fde0edecf81bedfafd12011714e6dbff"</weights></_>
<_><kernel>2</kernel><stride>1</stride><outputs>5</outputs><shift>5</shift>
<biases>692 604 763 286 430</biases>
<weights>
"e5f819f2250fdaf4da0aeadcec11180e1df4281a11f41bdb0a2101280edffee8f3deffe1e1fffeec0d20f8e8d91fdc23"
"f32012ed2719dc08f104e4f2210f23f017e509fd1817da01260bfcdaecf10120e9030ef3fae4081e041c161cf6e0dde2"
"e9eded1cf3fa022418f8070303e6fdf62516e9221ee501dd0ce108eae803e6262308e1211ef420e2fa06fd201ce612fb"
"e5ddfdd926d9e30ce6ddf0f6230dece611edf6ece50f081dfd1ef81500e4f200dddbd9fd2400110a000be0e0002412e6"
"f8f3271d1405f9ef1df2fff1f706e2fbe311e32103f509ffdd01ef0022fef702e41d262224e3f7f4daf70be1fa1ee1e1"
"dad9fd051714ebe41801e119eeeeebea00ffe51925fde8f2ea1ddc00271ef2eefe0f1cecdef7f8e0110f1ef81d101c12"
"d90a03edf916db0d21dadf0522e923e8e9f9fb0a200bee26e3f516d8ee1b0018"</weights></_>
</layers></_>
</networks></verifier></cascade></opencv_storage>
