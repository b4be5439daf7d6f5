<opencv_storage><cascade>
<stageType>BOOST</stageType><featureType>LBP</featureType><height>9</height><width>12</width>
<stages><_><stageThreshold>-0.5</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 0 -67130709 -21569 1426120013 -1 0 -16385 587145899 -24005</internalNodes>
<leafValues>-0.65 0.88</leafValues></_></weakClassifiers></_></stages>
<features><_><rect>0 0 4 3</rect></_></features>
</cascade></opencv_storage>
